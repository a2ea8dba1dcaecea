#pragma once

#include "presenters/presenter.h"

namespace tableside::neutronium {

GamePresenters presenters();

} // namespace tableside::neutronium
