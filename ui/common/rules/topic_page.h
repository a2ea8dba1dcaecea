#pragma once

#include "presenters/rules_presenter.h"

#include <QTextBrowser>

namespace tableside {

// Shows one topic, with its source and its settings. A link is "#topic-id", or "setup:" for the settings.
class TopicPage : public QTextBrowser
{
    Q_OBJECT

public:
    TopicPage();

    void showView(const RulesView& view);
    void hideSetupLink() { m_linksToSetup = false; }
    // One A4 page, black on white.
    static QByteArray pdfOf(const QString& game, const Topic& topic);

protected:
    void showEvent(QShowEvent* event) override;
    QVariant loadResource(int type, const QUrl& name) override;

private:
    bool m_linksToSetup = true;
};

} // namespace tableside
