#pragma once

#include "presenters/presenter.h"

namespace tableside::steam {

GamePresenters presenters();

} // namespace tableside::steam
