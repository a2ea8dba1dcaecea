#pragma once

#include "rosters/text_heading.h"
#include "rules/warhammer/army/army.h"

// What a pasted list says of the whole army: its name, faction, detachment, edition and total.
namespace tableside::warhammer {

class ListHeader
{
public:
    // Reads a labelled line, such as "Detachment: Night Watch" or a builder's signature. Returns false for any other.
    bool readSetting(const ListLine& line);
    void readTitle(const ListHeading& title);
    void readBattleSize(const ListLine& line) { m_sizeLine = line.number; }
    // The official app gives the faction and the detachment lines with no label. Returns false once there are too many.
    bool readBareLine(const ListLine& line);
    void markAsEleventh() { m_army.edition = "11"; }

    bool hasTitle() const { return m_hasTitle; }
    bool hasBareLines() const { return !m_bareLines.isEmpty(); }
    std::optional<int> total() const { return m_total; }
    // Returns an army without units. Bare lines that found no use are among its warnings.
    Army finish();

private:
    bool readDetachments(const ListLine& line);
    void readBattleScribeBanner(const QString& text);
    void splitTitle();
    void takeFaction();
    QString takeNearestBareLine();

    Army m_army;
    QStringList m_detachments;
    QList<ListLine> m_bareLines;
    std::optional<int> m_total;
    std::optional<int> m_sizeLine;
    bool m_hasTitle = false;
    bool m_isDetachmentNext = false;
};

bool isBattleSize(const QString& text);
void refuseOtherGames(const ListLine& line);

} // namespace tableside::warhammer
