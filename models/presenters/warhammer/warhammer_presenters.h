#pragma once

#include "presenters/presenter.h"

namespace tableside::warhammer {

GamePresenters presenters();

} // namespace tableside::warhammer
