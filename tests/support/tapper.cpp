#include "support/tapper.h"

#include "support/test_table.h"
#include "ui/game_views.h"

namespace tableside {

Tapper::Tapper(const Play& play)
    : m_databasePath(m_folder.filePath("plays"))
    , m_uuid(Journal(m_databasePath).add(Record::of(play, {})))
{
    open();
}

void Tapper::open()
{
    m_presenter.reset();
    m_open.reset();
    m_journal = std::make_unique<Journal>(m_databasePath);
    m_open = std::make_unique<OpenPlay>(*m_journal, m_uuid);
    m_presenter = std::make_unique<PlayPresenter>(*m_open, viewsOf(play().game()).presenters);
}

Tapper& Tapper::kill()
{
    const QString copy = m_databasePath + u'x';
    for (const char* suffix : {"", "-wal"})
        QFile::copy(m_databasePath + suffix, copy + suffix);
    m_databasePath = copy;
    open();
    return *this;
}

QJsonValue Tapper::at(const QString& path) const
{
    return TestTable(play()).at(path);
}

Tapper& Tapper::act(const QString& id, const QJsonValue& value)
{
    m_presenter->act(id, value);
    return *this;
}

Tapper& Tapper::tap(const QString& label)
{
    QStringList offered;
    for (const Button& button : view().ways + view().numbers + view().answers + view().tools) {
        if (offered.emplace_back(button.label.toString()) == label)
            return act(button.id, button.value);
    }
    throw Refusal("There is no button " + label + " among " + offered.join(", "));
}

Tapper& Tapper::type(const QString& keys)
{
    for (const QChar key : keys)
        m_presenter->press(key == u'\n' ? enterKey : key == u'\b' ? eraseKey : QString(key.toUpper()));
    return *this;
}

} // namespace tableside
