// libFuzzer's entry points. TABLESIDE_PARSER names the parser, and TABLESIDE_CORPUS a folder to put its samples in.

#include "files/input.h"
#include "json_mutator.h"
#include "support/parsers.h"

#include <QCoreApplication>
#include <QJsonDocument>

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t mostSize);

namespace {

const tableside::Parser* fuzzed = nullptr;
tableside::JsonMutator mutator;

QByteArray bytesOf(const uint8_t* data, size_t size)
{
    return {reinterpret_cast<const char*>(data), qsizetype(size)};
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    using namespace tableside;
    static int count = *argc;
    new QCoreApplication(count, *argv);
    const auto named = std::ranges::find(parsers(), qEnvironmentVariable("TABLESIDE_PARSER"), &Parser::name);
    if (named == parsers().end())
        qFatal("TABLESIDE_PARSER names no parser");
    fuzzed = &*named;
    const QString corpus = qEnvironmentVariable("TABLESIDE_CORPUS");
    int number = 0;
    for (const QByteArray& sample : fuzzed->samples()) {
        if (const QJsonDocument document = QJsonDocument::fromJson(sample); document.isObject())
            mutator.learn(document.object());
        if (!corpus.isEmpty())
            writeFile(corpus + "/sample-" + QString::number(++number), sample);
    }
    return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t mostSize, unsigned seed)
{
    const QJsonDocument document = seed % 8 == 0 ? QJsonDocument() : QJsonDocument::fromJson(bytesOf(data, size));
    if (document.isObject()) {
        const QByteArray changed =
            QJsonDocument(mutator.mutate(document.object(), seed).toObject()).toJson(QJsonDocument::Compact);
        if (size_t(changed.size()) <= mostSize)
            return std::ranges::copy(changed, data).out - data;
    }
    return LLVMFuzzerMutate(data, size, mostSize);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    if (const QString fault = fuzzed->faultWith(bytesOf(data, size)); !fault.isEmpty())
        qFatal("%s", qPrintable(fault));
    return 0;
}
