// The Share dialog. It is visible DOM, because its texts are there to be selected.
import type { Lesson } from 'wasm:lesson';
import { createDialog, createHeading } from '../element/dialog.ts';
import { Tabs } from '../element/tabs.ts';
import { homeworkPanel } from './homework-panel.ts';
import { embedPanel, showPanel } from './link-panels.ts';
import { createNotationFields } from './notation-fields.ts';
import { pageAddress } from './origin.ts';
import { type Choices, Panel } from './panel.ts';
import { SlideExport, slidesPanel } from './slides-panel.ts';

interface Sharing {
  lesson: Lesson;
  isFullPage: boolean;
  /** Makes a change to the lesson, and shows it. */
  command(change: (lesson: Lesson) => void): void;
}

const choicesFor = new WeakMap<Lesson, Choices>();

export function createShareDialog({ lesson, isFullPage, command }: Sharing): HTMLDialogElement {
  const choices = choicesFor.get(lesson) ?? {
    tab: 0,
    steps: '',
    items: '6',
    student: '',
    isOnPaper: false,
    showsRecurrence: true,
  };
  choicesFor.set(lesson, choices);
  const panel = new Panel(lesson, choices, pageAddress(isFullPage));
  const slides = new SlideExport(panel);
  const tabs = new Tabs(
    Object.entries({
      show: () => showPanel(panel, isFullPage),
      embed: () => embedPanel(panel, isFullPage),
      slides: () => slidesPanel(panel, slides),
      homework: () => homeworkPanel(panel),
    }).map(([name, contents], index) => ({
      label: panel.say(name),
      contents() {
        choices.tab = index;
        panel.status.textContent = '';
        return contents();
      },
    })),
  );
  tabs.show(choices.tab);

  const dialog: HTMLDialogElement = createDialog(
    { class: 'share', 'aria-label': panel.say('title') },
    createHeading(panel.say('title'), panel.say('close'), () => dialog.close()),
    tabs.list,
    ...(parent === window ? [] : [panel.paragraph('warning', 'framed')]),
    tabs.panel,
    slides.element,
    panel.status,
    createNotationFields(panel, (name, value) => {
      command(() => lesson.configure([[name, value]]));
      tabs.show();
    }),
  );
  dialog.addEventListener('close', () => slides.cancel());
  return dialog;
}
