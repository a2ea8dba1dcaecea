#pragma once

#include <QNetworkAccessManager>
#include <QSaveFile>

namespace tableside::warhammer {

// Fetches one file. It is written whole or not at all.
class Download : public QObject
{
    Q_OBJECT

public:
    Download(const QUrl& address, const QString& path, QObject* parent);

    void cancel();

signals:
    // The total is 0 while it is not known.
    void progressed(int kibibytes, int total);
    // `failure` is empty if the file is there. The download then deletes itself.
    void finished(const QString& failure);

private:
    void takeBytes();
    void stop(const QString& failure);
    void finish();

    QSaveFile m_file;
    QString m_failure;
    QNetworkAccessManager m_network;
    QNetworkReply* m_reply;
};

} // namespace tableside::warhammer
