#pragma once

#include "presenters/presenter.h"

namespace tableside::history {

GamePresenters presenters();

} // namespace tableside::history
