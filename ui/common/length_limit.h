#pragma once

class QLineEdit;

namespace tableside {

// Cuts what is typed or pasted to so many characters. QLineEdit::setMaxLength() counts code units, and splits emoji.
void limitLength(QLineEdit* box, int characters);

} // namespace tableside
