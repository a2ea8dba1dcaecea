#include "ui/warhammer/datasheets/download.h"

#include "files/input.h"

#include <QDir>
#include <QNetworkReply>

namespace tableside::warhammer {

Download::Download(const QUrl& address, const QString& path, QObject* parent)
    : QObject(parent)
    , m_file(path)
{
    QDir().mkpath(QFileInfo(path).path());
    // A file that did not open is reported with the first bytes.
    std::ignore = m_file.open(QIODevice::WriteOnly);
    m_network.setTransferTimeout();
    m_reply = m_network.get(QNetworkRequest(address));
    connect(m_reply, &QNetworkReply::readyRead, this, &Download::takeBytes);
    connect(m_reply, &QNetworkReply::finished, this, &Download::finish, Qt::QueuedConnection);
}

void Download::takeBytes()
{
    const qint64 total = m_reply->header(QNetworkRequest::ContentLengthHeader).toLongLong();
    if (std::max(total, m_file.pos() + m_reply->bytesAvailable()) > largestFile)
        return stop(tr("It is larger than the limit of 16 MiB."));
    // A full disk may take part of a write, or fail only when the buffer is flushed.
    if (const QByteArray bytes = m_reply->readAll();
        !m_file.isOpen() || m_file.write(bytes) != bytes.size() || !m_file.flush())
        return stop(tr("It could not be saved: %1").arg(m_file.errorString()));
    emit progressed(int(m_file.pos() / 1024), int(total / 1024));
}

void Download::cancel()
{
    stop(tr("The download was cancelled."));
}

void Download::stop(const QString& failure)
{
    if (m_failure.isEmpty())
        m_failure = failure;
    disconnect(m_reply, &QNetworkReply::readyRead, this, nullptr);
    QMetaObject::invokeMethod(m_reply, &QNetworkReply::abort, Qt::QueuedConnection);
}

void Download::finish()
{
    const int status = m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (m_failure.isEmpty() && status >= 400)
        m_failure = tr("The server answered with error %1.").arg(status);
    else if (m_failure.isEmpty() && m_reply->error() != QNetworkReply::NoError)
        m_failure = tr("The connection failed: %1").arg(m_reply->errorString());
    else if (m_failure.isEmpty() && !m_file.commit())
        m_failure = tr("It could not be saved: %1").arg(m_file.errorString());
    deleteLater();
    emit finished(m_failure);
}

} // namespace tableside::warhammer
