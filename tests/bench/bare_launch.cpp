#include "bare_window.h"

int main(int argc, char** argv)
{
    QApplication application(argc, argv);
    tableside::FirstPaintReporter reporter;
    application.installEventFilter(&reporter);
    tableside::BareWindow window(QApplication::arguments().value(1));
    window.show();
    return QApplication::exec();
}
