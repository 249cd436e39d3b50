// What wasm/lesson_bindings.cpp exports, with the data of wasm/lesson_values.cpp.
declare module 'wasm:lesson' {
  export type Settings = [name: string, value: string][];

  export interface Card {
    title: string;
    arithmetic: string;
    tag: string;
  }

  export type Widget =
    | { role: 'button' | 'menuButton' }
    | { role: 'toggle'; isOn: boolean }
    | { role: 'menu'; choices: string[]; chosen: number }
    | { role: 'slider'; value: number; most: number; valueInWords: string }
    | {
        role: 'field';
        text: string;
        hint: string;
        fault: [before: string, fault: string, after: string] | null;
        takesLines: boolean;
        expectsMoreLines: boolean;
        isProse: boolean;
      }
    | {
        role: 'program';
        text: string;
        hint: string;
        /** None if its language is unknown. */
        lines: CodeLine['tokens'][];
        /** From 1, and 0 if no line is lit. */
        firstLit: number;
        lastLit: number;
        isWrong: boolean;
      }
    | { role: 'cards'; cards: Card[]; lit: number }
    | {
        role: 'picture' | 'row' | 'note' | 'code' | 'message' | 'remarks' | 'paintedText';
        text: string;
      };

  export type Control = Widget & {
    id: string;
    label: string;
    enabled: boolean;
    keys: string;
    /** The id of the button whose menu lists it. Empty if it has a place of its own. */
    menu: string;
    inheritsFocus: boolean;
    scrollsIntoView: boolean;
    ignoresRepeats: boolean;
    passesFocus: boolean;
    x: number;
    y: number;
    width: number;
    height: number;
  };

  export type BrowserCommand =
    | 'pickFile'
    | 'openShareDialog'
    | 'openHelpDialog'
    | 'openHandInDialog'
    | 'copyCode'
    | 'enterFullscreen';

  export type Effect =
    | { kind: BrowserCommand }
    | { kind: 'addHistoryEntry'; before: Settings }
    | { kind: 'reportScore'; score: import('./state.ts').Score };

  export interface Surface {
    pixelWidth: number;
    pixelHeight: number;
    pixelRatio: number;
    noteHeight: number;
    inShortWindow: boolean;
    prefersDark: boolean;
    reducesMotion: boolean;
    forcesColours: boolean;
    asSvg: boolean;
    colours: Record<string, number>;
  }

  export interface Frame {
    controls: Control[];
    leastHeight: number;
    dockHeight: number;
    scale: number;
    dark: boolean;
    colours: Record<string, number>;
    svg: string;
    isZoomed: boolean;
    secondsToNext: number | null;
  }

  export interface Narration {
    reading: string;
    skipped: string;
    error: string;
    textIsBad: boolean;
    /** Empty while steps go by too fast to hear. */
    explanation: string;
    languageTag: string;
    step: number;
    playing: boolean;
    racing: boolean;
    presenting: boolean;
    optionsAreBad: boolean;
    fitsInLink: boolean;
    programFitsInLink: boolean;
    awaitsProgram: boolean;
  }

  export interface SolvedRow {
    problem: string;
    count: number;
    value: number;
    solution: string;
  }

  export interface TextTable {
    caption: string;
    rows: string[][];
  }

  export interface HelpSection {
    title: string;
    kind: 'mark' | 'kbd' | 'samp';
    entries: [term: string, meaning: string][];
  }

  export interface Help {
    title: string;
    close: string;
    introduction: string;
    /** The label of the button that starts the tour. Empty where that is not offered. */
    tour: string;
    sections: HelpSection[];
  }

  export interface CodeLine {
    /** A plain token's kind is empty. */
    tokens: [kind: string, text: string][];
    isLit: boolean;
    /** The word that marks a wrong line. */
    flag: string;
  }

  type Batch = import('../check/protocol.ts').Batch;
  type CallResult = import('../check/protocol.ts').CallResult;
  type Program = import('../check/protocol.ts').Program;

  export interface ProgramRequest {
    number: number;
    language: 'python' | 'javascript' | 'typescript';
    source: string;
    /** Null if the program is only to be loaded. */
    batch: Batch | null;
  }

  export type RunnerReply =
    | { kind: 'progress'; stage: 'downloading' | 'starting' }
    | { kind: 'loaded'; program: Program }
    | { kind: 'ran'; results: CallResult[]; milliseconds: number }
    | { kind: 'failed'; reason: 'missingPack' | 'blocked' | 'failed'; file: string };

  /** Each text is empty if it was not given. */
  export interface JudgeFlags {
    mostMilliseconds: number;
    entry: string;
    answers: string;
  }

  export interface Report {
    check: import('./state.ts').Check;
    /** Otherwise `check` means nothing, and the sentences say why. */
    hasVerdict: boolean;
    heading: string;
    sentences: string[];
    /** They open the failing input. */
    settings: Settings;
  }

  export interface Judge {
    /** Empty if it can judge, and only then may the rest be called. */
    refusal(): string;
    /** No calls once it is done. */
    batch(): Batch;
    take(results: CallResult[], milliseconds: number): void;
    inputsTried(): number;
    report(): Report;
    delete(): void;
  }

  export interface Homework {
    assignment: string;
    /** Empty while the page asks for it. */
    student: string;
    /** As the option holds them. Empty before the start. */
    answers: string;
    right: number;
    asked: number;
    questions: number;
    isFinished: boolean;
    /** The same for all who were set the same work. */
    task: string;
    link: Settings;
  }

  export interface WorksheetOptions {
    hasKey: boolean;
    showsRecurrence: boolean;
  }

  export interface Lesson {
    configure(settings: [name: string, value: string | null][]): void;
    restore(saved: Settings, isReload: boolean): void;
    makeRoom(bytes: number): void;
    type(text: string): void;
    paste(text: string): void;
    fill(controlId: string, text: string): void;
    /** In order of preference, between commas. */
    setPageLanguage(tags: string): void;
    fillWindow(): void;
    admitFile(bytes: number): boolean;
    open(text: string): void;
    setPresenting(on: boolean): void;
    submit(): void;
    next(): void;
    previous(): void;
    play(): void;
    pause(): void;
    suspend(): void;
    resume(): void;
    activate(controlId: string, value: number): void;
    press(key: string, isRepeat: boolean): boolean;
    reportCopy(copied: boolean): void;
    tick(seconds: number): void;

    text(): string;
    state(): import('./state.ts').State;
    narration(): Narration;
    code(): CodeLine[];
    help(): Help;
    startTour(): void;
    details(): string[];
    textTable(): TextTable;
    dialogWords(): Record<string, string>;
    readAs(startsWithCount: boolean): void;
    solved(): { rows: SolvedRow[] } | { error: string };
    programRequest(): ProgramRequest | null;
    replyToProgramRequest(number: number, reply: RunnerReply): void;
    judge(program: Program, flags: JudgeFlags): Judge;
    homework(): Homework | null;
    /** Takes away Change name. */
    fixName(): void;
    /** What sets this problem as homework of that name, for any student. */
    assignment(name: string, items: string): { settings: Settings } | { error: string };
    notation(): { pattern: string; firstIndex: number };
    /** Empty if the `notation` option takes this text. */
    notationError(pattern: string): string;
    fileName(format: string): string;
    exported(format: string, sheets: WorksheetOptions): { text: string } | { error: string };
    settings(): Settings;
    link(): Settings;
    saved(): Settings;
    /** Those asked for since the last call. */
    takeEffects(): Effect[];
    badToken(): [before: string, token: string] | null;

    build(surface: Surface, renderer: import('./renderer.ts').WebGlRenderer): Frame;
    layOut(surface: Surface): Frame;
    render(): void;
    sleep(): void;
    releaseRun(): void;

    movePointer(x: number, y: number, isTouch: boolean): void;
    removePointer(isTouch: boolean): void;
    pressPointer(down: boolean): void;
    gesture(x: number, y: number, across: number, down: number, factor: number): void;

    delete(): void;
  }

  /** In device pixels. `x` and `y` are the left end of the baseline. */
  export interface SystemText {
    text: string;
    face: number;
    em: number;
    width: number;
    rgb: number;
    x: number;
    y: number;
  }

  /** What wasm/browser_fonts.h calls. */
  export interface SystemFonts {
    widthInEms(text: string, face: number): number;
    draw(line: SystemText, columns: number, pixels: Uint32Array): void;
  }

  export interface Runtime {
    Lesson: new () => Lesson;
    setFont(face: number, bytes: Uint8Array): void;
    setSystemFonts(fonts: SystemFonts): void;
    optionNames(): string[];
    cleanSource(text: string): { text: string } | { error: string };
  }

  export default function instantiate(): Promise<Runtime>;
}
