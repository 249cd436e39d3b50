// What the coin game adds to the general pictures.
#pragma once

#include "pictures/picture.h"

namespace coinline {

extern const ItemStyle coinStyle;
extern const Picture valleyPicture;

}  // namespace coinline
