#pragma once

#include "resident_memory.h"

#include <QApplication>
#include <QChartView>
#include <QLabel>
#include <QLineSeries>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTimer>
#include <QVBoxLayout>

#include <cstdio>

namespace tableside {

// The least that a Widgets, Charts and SQLite program can be: a label, a three-point chart and one table.
class BareWindow : public QWidget
{
public:
    explicit BareWindow(const QString& databasePath)
        : m_database(QSqlDatabase::addDatabase("QSQLITE", "bare"))
    {
        m_database.setDatabaseName(databasePath);
        m_database.open();
        // These are the app's own settings.
        for (const char* sql : {"PRAGMA fullfsync = ON", "PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL",
                                "PRAGMA wal_autocheckpoint = 40", "PRAGMA foreign_keys = ON",
                                "CREATE TABLE IF NOT EXISTS entries (entry TEXT)"})
            QSqlQuery(m_database).exec(sql);
        auto* line = new QLineSeries;
        line->append({{0, 0}, {1, 2}, {2, 1}});
        auto* view = new QChartView;
        view->chart()->addSeries(line);
        view->chart()->createDefaultAxes();
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(new QLabel("Bare"));
        layout->addWidget(view);
        resize(1280, 720);
    }

    void commit() const { QSqlQuery(m_database).exec("INSERT INTO entries VALUES ('an entry')"); }

    void commitAndRepaint(bool withChart)
    {
        commit();
        draw(withChart);
    }

    void draw(bool withChart)
    {
        findChild<QLabel*>()->update();
        // A window's update leaves out its opaque children.
        if (withChart) {
            update();
            findChild<QChartView*>()->viewport()->update();
        }
        QApplication::processEvents();
    }

private:
    QSqlDatabase m_database;
};

// Prints the process's peak memory in KiB once the first paint is done, and leaves at once.
class FirstPaintReporter : public QObject
{
public:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Paint)
            QTimer::singleShot(0, this, report);
        return false;
    }

private:
    static void report()
    {
        std::printf("%d\n", residentKibibytes("VmHWM"));
        std::fflush(stdout);
        std::_Exit(0);
    }
};

} // namespace tableside
