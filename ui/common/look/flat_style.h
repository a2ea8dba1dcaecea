#pragma once

namespace tableside {

// Draws Qt's own controls flat, in the theme's colours and large enough for a finger. It also keeps the wheel from
// changing a control that lacks the focus.
void useFlatStyle();

} // namespace tableside
