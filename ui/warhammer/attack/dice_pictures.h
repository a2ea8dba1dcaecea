#pragma once

#include "rules/warhammer/attack/guide.h"
#include "ui/common/drawing.h"
#include "ui/common/face.h"

namespace tableside::warhammer {

// The dice to pick up, as cubes in fives. Past 15 there is one cube and a number.
class DiceToRoll : public Drawing
{
    Q_OBJECT

public:
    DiceToRoll();
    void showDice(int count);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_count = 0;
};

// The number that a roll needs, and the faces that reach it. Those that fail are hollow.
class NeededFaces : public Drawing
{
    Q_OBJECT

public:
    NeededFaces();
    // `critical` is the first face that does more than pass, or 7.
    void showNeed(int need, int critical = 7);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_need = 0;
    int m_critical = 7;
};

// The last rolls that were settled, and then this one.
class StepRow : public Drawing
{
    Q_OBJECT

public:
    StepRow();
    void showSteps(const QList<Step>& settled, const Text& now);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int cellWidth(int width) const;

    QList<Face> m_faces;
};

} // namespace tableside::warhammer
