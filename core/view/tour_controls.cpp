// The controls that lead a student on: into the tour, through it, and from a result.
#include "lesson/control_ids.h"
#include "lesson/modes/mode_rules.h"
#include "lesson/tour/tour.h"
#include "view/controls.h"

namespace coinline {
namespace {

using namespace action;

template <int Distance>
Action goBy(const Lesson& lesson, Step) {
  return GoToStop{lesson.tourStop + Distance};
}

}  // namespace

void addTourControls(Controls& controls, const Lesson& lesson) {
  const TourText& text = tourTextOf(lesson);
  const bool isLast = lesson.tourStop == stopCount;
  addButton(controls, ids::leaveTour, tr("Leave the tour"), always<LeaveTour{}>).look = Look::Quiet;
  addControl(controls, ids::tourText, "",
             Region{Region::Kind::PaintedText,
                    joinSentences({format(tr("Stop {0} of {1}."), lesson.tourStop, stopCount),
                                   text.title, text.body})});
  addButton(controls, ids::tourBack, tr("Back"), goBy<-1>, lesson.tourStop > 1,
            {.names = "B b", .passesFocus = true});
  addButton(controls, ids::tourNext, isLast ? tr("Finish") : tr("Next"),
            isLast ? always<LeaveTour{Panel::Code}> : goBy<1>, true,
            {.names = "N n", .ignoresRepeats = true, .passesFocus = true})
      .look = text.isConclusion ? Look::Strong : Look::Plain;
}

bool offersTour(const Lesson& lesson) {
  return !lesson.isTouring() && !lesson.preferences.presenting && !lesson.homework.isSet() &&
         lesson.parts() == Parts{};
}

void addTourOffer(Controls& controls, const Lesson& lesson) {
  if (!offersTour(lesson)) return;
  const bool isNew = !lesson.host.hasToured;
  Control& offer = addButton(controls, ids::tour,
                             isNew ? tr("New to this? Take the tour") : tr("Take the tour again"),
                             always<GoToStop{1}>);
  offer.look = isNew ? Look::Good : Look::Quiet;
  offer.menu = ids::headerMenu;
}

Controls resultControlsOf(const Lesson& lesson) {
  Controls controls;
  if (!lesson.trace().isRecorded() || lesson.isIn<EditState>() || lesson.isIn<CheckState>())
    return controls;
  addButton(controls, ids::replay, tr("Replay"), always<Replay{}>);
  if (!offersTour(lesson) || !lesson.isIn<WatchState>() || !lesson.problem->isCoinGame())
    return controls;
  addButton(controls, ids::tryGame, tr("Try the game"),
            always<ChooseMode{Modes::indexOf<PlayState>}>);
  addButton(controls, ids::startTour, tr("Start the tour"), always<GoToStop{1}>).look =
      Look::Strong;
  return controls;
}

}  // namespace coinline
