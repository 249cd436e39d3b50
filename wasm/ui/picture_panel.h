// The picture's card: the figure, and its caption or key.
#pragma once

#include "ui/layout.h"
#include "ui/painter.h"
#include "view/picture_view.h"

namespace coinline {

void paintPicture(Painter& painter, const Lesson& lesson, const PictureView& view,
                  const Layout& layout, float phase);

}  // namespace coinline
