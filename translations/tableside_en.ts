<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>tableside::GameCard</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tableside::Text</name>
    <message numerus="yes">
        <source>It has %n entry(s), so it cannot be replayed up to %1.</source>
        <translation>
            <numerusform>It has %n entry, so it cannot be replayed up to %1.</numerusform>
            <numerusform>It has %n entries, so it cannot be replayed up to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 builds %n tile(s) for %2</source>
        <translation>
            <numerusform>%1 builds %n tile for %2</numerusform>
            <numerusform>%1 builds %n tiles for %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n plain tile(s) for %1</source>
        <translation>
            <numerusform>%n plain tile for %1</numerusform>
            <numerusform>%n plain tiles for %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice for each side, and tap them in.</source>
        <translation>
            <numerusform>Roll %n die for each side, and tap them in.</numerusform>
            <numerusform>Roll %n dice for each side, and tap them in.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n own link(s)</source>
        <translation>
            <numerusform>%n own link</numerusform>
            <numerusform>%n own links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) in %1’s delivery</source>
        <translation>
            <numerusform>%n link in %1’s delivery</numerusform>
            <numerusform>%n links in %1’s delivery</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 delivers over %n link(s): %2</source>
        <translation>
            <numerusform>%1 delivers over %n link: %2</numerusform>
            <numerusform>%1 delivers over %n links: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n section(s)</source>
        <translation>
            <numerusform>%n section</numerusform>
            <numerusform>%n sections</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n section(s) and scores %2</source>
        <translation>
            <numerusform>%1 has %n section and scores %2</numerusform>
            <numerusform>%1 has %n sections and scores %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Expenses: %n share(s), engine %1</source>
        <translation>
            <numerusform>Expenses: %n share, engine %1</numerusform>
            <numerusform>Expenses: %n shares, engine %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Issued %n share(s)</source>
        <translation>
            <numerusform>Issued %n share</numerusform>
            <numerusform>Issued %n shares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 issues %n share(s)</source>
        <translation>
            <numerusform>%1 issues %n share</numerusform>
            <numerusform>%1 issues %n shares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n share(s)</source>
        <translation>
            <numerusform>%n share</numerusform>
            <numerusform>%n shares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Town, %n exit(s)</source>
        <translation>
            <numerusform>Town, %n exit</numerusform>
            <numerusform>Town, %n exits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: remove %n model(s).</source>
        <translation>
            <numerusform>%1: remove %n model.</numerusform>
            <numerusform>%1: remove %n models.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: one model has %n wound(s) left.</source>
        <translation>
            <numerusform>%1: one model has %n wound left.</numerusform>
            <numerusform>%1: one model has %n wounds left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more from Lethal Hits need no roll</source>
        <translation>
            <numerusform>%n more from Lethal Hits need no roll</numerusform>
            <numerusform>%n more from Lethal Hits need no roll</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more may meet another save</source>
        <translation>
            <numerusform>%n more may meet another save</numerusform>
            <numerusform>%n more may meet another save</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice.</source>
        <translation>
            <numerusform>Roll %n die.</numerusform>
            <numerusform>Roll %n dice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Defender: roll %n dice to save. They apply from the lowest up.</source>
        <translation>
            <numerusform>Defender: roll %n die to save. They apply from the lowest up.</numerusform>
            <numerusform>Defender: roll %n dice to save. They apply from the lowest up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hazardous: %n bearer(s) destroyed. A Character, Monster or Vehicle takes 3 mortal wounds instead.</source>
        <translation>
            <numerusform>Hazardous: %n bearer destroyed. A Character, Monster or Vehicle takes 3 mortal wounds instead.</numerusform>
            <numerusform>Hazardous: %n bearers destroyed. A Character, Monster or Vehicle takes 3 mortal wounds instead.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hazardous: 3 mortal wounds on a bearer, %n time(s).</source>
        <translation>
            <numerusform>Hazardous: 3 mortal wounds on a bearer, %n time.</numerusform>
            <numerusform>Hazardous: 3 mortal wounds on a bearer, %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hazardous: the attacker takes %n mortal wound(s), or %1 if all are Monsters or Vehicles.</source>
        <translation>
            <numerusform>Hazardous: the attacker takes %n mortal wound, or %1 if all are Monsters or Vehicles.</numerusform>
            <numerusform>Hazardous: the attacker takes %n mortal wounds, or %1 if all are Monsters or Vehicles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wound(s) lost, against %1 expected: luckier than %2 of rolls.</source>
        <translation>
            <numerusform>%n wound lost, against %1 expected: luckier than %2 of rolls.</numerusform>
            <numerusform>%n wounds lost, against %1 expected: luckier than %2 of rolls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Firing Deck has room for %n weapon(s).</source>
        <translation>
            <numerusform>The Firing Deck has room for %n weapon.</numerusform>
            <numerusform>The Firing Deck has room for %n weapons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 fails %n Hazardous test(s).</source>
        <translation>
            <numerusform>%1 fails %n Hazardous test.</numerusform>
            <numerusform>%1 fails %n Hazardous tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 fights %2: %n wound(s), %3 slain</source>
        <translation>
            <numerusform>%1 fights %2: %n wound, %3 slain</numerusform>
            <numerusform>%1 fights %2: %n wounds, %3 slain</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 shoots %2: %n wound(s), %3 slain</source>
        <translation>
            <numerusform>%1 shoots %2: %n wound, %3 slain</numerusform>
            <numerusform>%1 shoots %2: %n wounds, %3 slain</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Desperate Escape for %1: roll %n dice. How many show 1 or 2?</source>
        <translation>
            <numerusform>Desperate Escape for %1: roll %n die. How many show 1 or 2?</numerusform>
            <numerusform>Desperate Escape for %1: roll %n dice. How many show 1 or 2?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bails out within 6″: roll %n dice. How many show 1 or 2?</source>
        <translation>
            <numerusform>%1 bails out within 6″: roll %n die. How many show 1 or 2?</numerusform>
            <numerusform>%1 bails out within 6″: roll %n dice. How many show 1 or 2?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bails out: roll %n dice. How many show 1, or 1 to 3 if there is no room within 3″?</source>
        <translation>
            <numerusform>%1 bails out: roll %n die. How many show 1, or 1 to 3 if there is no room within 3″?</numerusform>
            <numerusform>%1 bails out: roll %n dice. How many show 1, or 1 to 3 if there is no room within 3″?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 fails %2 of %n dice</source>
        <translation>
            <numerusform>%1 fails %2 of %n die</numerusform>
            <numerusform>%1 fails %2 of %n dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n wound(s)</source>
        <translation>
            <numerusform>%1 loses %n wound</numerusform>
            <numerusform>%1 loses %n wounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 regains %n wound(s)</source>
        <translation>
            <numerusform>%1 regains %n wound</numerusform>
            <numerusform>%1 regains %n wounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n model(s) on marker %2</source>
        <translation>
            <numerusform>%1 has %n model on marker %2</numerusform>
            <numerusform>%1 has %n models on marker %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n marker(s) held</source>
        <translation>
            <numerusform>%n marker held</numerusform>
            <numerusform>%n markers held</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set out the terrain and %n objective marker(s).</source>
        <translation>
            <numerusform>Set out the terrain and %n objective marker.</numerusform>
            <numerusform>Set out the terrain and %n objective markers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That side rolls %n dice, not %1.</source>
        <translation>
            <numerusform>That side rolls %n die, not %1.</numerusform>
            <numerusform>That side rolls %n dice, not %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The card gives %n army(s), and none is left.</source>
        <translation>
            <numerusform>The card gives %n army, and none is left.</numerusform>
            <numerusform>The card gives %n armies, and none is left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 builds %n monument(s)</source>
        <translation>
            <numerusform>%1 builds %n monument</numerusform>
            <numerusform>%1 builds %n monuments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n army(s) on the card</source>
        <translation>
            <numerusform>%n army on the card</numerusform>
            <numerusform>%n armies on the card</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n siege token(s)</source>
        <translation>
            <numerusform>%n siege token</numerusform>
            <numerusform>%n siege tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n monument(s)</source>
        <translation>
            <numerusform>%n monument</numerusform>
            <numerusform>%n monuments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A hex takes at most %n token(s) of a player.</source>
        <translation>
            <numerusform>A hex takes at most %n token of a player.</numerusform>
            <numerusform>A hex takes at most %n tokens of a player.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n token(s) to the supply.</source>
        <translation>
            <numerusform>%1 loses %n token to the supply.</numerusform>
            <numerusform>%1 loses %n tokens to the supply.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has only %n token(s) on the board.</source>
        <translation>
            <numerusform>%1 has only %n token on the board.</numerusform>
            <numerusform>%1 has only %n tokens on the board.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 attacks %2 with %n token(s)</source>
        <translation>
            <numerusform>%1 attacks %2 with %n token</numerusform>
            <numerusform>%1 attacks %2 with %n tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n segment(s) %1</source>
        <translation>
            <numerusform>%n segment %1</numerusform>
            <numerusform>%n segments %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spare token(s) may follow up, for no action.</source>
        <translation>
            <numerusform>%n spare token may follow up, for no action.</numerusform>
            <numerusform>%n spare tokens may follow up, for no action.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action(s)</source>
        <translation>
            <numerusform>%n action</numerusform>
            <numerusform>%n actions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n territory(s)</source>
        <translation>
            <numerusform>%n territory</numerusform>
            <numerusform>%n territories</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Nuclear Port(s)</source>
        <translation>
            <numerusform>%n Nuclear Port</numerusform>
            <numerusform>%n Nuclear Ports</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 does not have %n token(s) at %2.</source>
        <translation>
            <numerusform>%1 does not have %n token at %2.</numerusform>
            <numerusform>%1 does not have %n tokens at %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 moves %n token(s) from %2 to %3</source>
        <translation>
            <numerusform>%1 moves %n token from %2 to %3</numerusform>
            <numerusform>%1 moves %n tokens from %2 to %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shuffle %n tile(s) face down. Each player places a base, and the last to place plays first.</source>
        <translation>
            <numerusform>Shuffle %n tile face down. Each player places a base, and the last to place plays first.</numerusform>
            <numerusform>Shuffle %n tiles face down. Each player places a base, and the last to place plays first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That takes %n action(s), and %1 has %2 left.</source>
        <translation>
            <numerusform>That takes %n action, and %1 has %2 left.</numerusform>
            <numerusform>That takes %n actions, and %1 has %2 left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action(s) left.</source>
        <translation>
            <numerusform>%n action left.</numerusform>
            <numerusform>%n actions left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 players play %n round(s).</source>
        <translation>
            <numerusform>%1 players play %n round.</numerusform>
            <numerusform>%1 players play %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The card has only %n army(s).</source>
        <translation>
            <numerusform>The card has only %n army.</numerusform>
            <numerusform>The card has only %n armies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n siege token(s) for a short supply</source>
        <translation>
            <numerusform>%1 takes %n siege token for a short supply</numerusform>
            <numerusform>%1 takes %n siege tokens for a short supply</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attacker: choose for %n critical hit(s).</source>
        <translation>
            <numerusform>Attacker: choose for %n critical hit.</numerusform>
            <numerusform>Attacker: choose for %n critical hits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n mortal wound(s). Roll Feel No Pain %2+: how many failed?</source>
        <translation>
            <numerusform>%1 takes %n mortal wound. Roll Feel No Pain %2+: how many failed?</numerusform>
            <numerusform>%1 takes %n mortal wounds. Roll Feel No Pain %2+: how many failed?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hazardous for %1: roll %n dice. Each is safe on %2. How many failed?</source>
        <translation>
            <numerusform>Hazardous for %1: roll %n die. It is safe on %2. How many failed?</numerusform>
            <numerusform>Hazardous for %1: roll %n dice. Each is safe on %2. How many failed?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n mortal wound(s)</source>
        <translation>
            <numerusform>%1 takes %n mortal wound</numerusform>
            <numerusform>%1 takes %n mortal wounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n more warning(s).</source>
        <translation>
            <numerusform>There is %n more warning.</numerusform>
            <numerusform>There are %n more warnings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 of the target has only %n wound(s) to lose.</source>
        <translation>
            <numerusform>Group %1 of the target has only %n wound to lose.</numerusform>
            <numerusform>Group %1 of the target has only %n wounds to lose.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rolls %n dice, so %2 cannot fail.</source>
        <translation>
            <numerusform>%1 rolls %n die, so %2 cannot fail.</numerusform>
            <numerusform>%1 rolls %n dice, so %2 cannot fail.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at %n wound(s) or fewer</source>
        <translation>
            <numerusform>at %n wound or fewer</numerusform>
            <numerusform>at %n wounds or fewer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>By %n point(s)</source>
        <translation>
            <numerusform>By %n point</numerusform>
            <numerusform>By %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) in round %1</source>
        <translation>
            <numerusform>%n link in round %1</numerusform>
            <numerusform>%n links in round %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n wound(s)</source>
        <translation>
            <numerusform>%1: %n wound</numerusform>
            <numerusform>%1: %n wounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Defender: roll %n dice.</source>
        <translation>
            <numerusform>Defender: roll %n die.</numerusform>
            <numerusform>Defender: roll %n dice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Defender: re-roll the next %n dice, from the lowest up.</source>
        <translation>
            <numerusform>Defender: re-roll the next %n die, from the lowest up.</numerusform>
            <numerusform>Defender: re-roll the next %n dice, from the lowest up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attacker: roll %n dice.</source>
        <translation>
            <numerusform>Attacker: roll %n die.</numerusform>
            <numerusform>Attacker: roll %n dice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n award(s).</source>
        <translation>
            <numerusform>%1 has %n award.</numerusform>
            <numerusform>%1 has %n awards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s). Tap what you drew, or let the app draw.</source>
        <translation>
            <numerusform>Draw %n card. Tap what you drew, or let the app draw.</numerusform>
            <numerusform>Draw %n cards. Tap what you drew, or let the app draw.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n card(s) to draw.</source>
        <translation>
            <numerusform>%1 has %n card to draw.</numerusform>
            <numerusform>%1 has %n cards to draw.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2: roll %n dice. On a 6, pick each unit within 6″.</source>
        <translation>
            <numerusform>%1 has %2: roll %n die. On a 6, pick each unit within 6″.</numerusform>
            <numerusform>%1 has %2: roll %n dice. On a 6, pick each unit within 6″.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then grow the goods, with %n dice for each side.</source>
        <translation>
            <numerusform>Then grow the goods, with %n dice for each side.</numerusform>
            <numerusform>Then grow the goods, with %n dice for each side.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n simple tile(s) for %1</source>
        <translation>
            <numerusform>%n simple tile for %1</numerusform>
            <numerusform>%n simple tiles for %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice for the light side, and tap them in.</source>
        <translation>
            <numerusform>Roll %n die for the light side, and tap them in.</numerusform>
            <numerusform>Roll %n dice for the light side, and tap them in.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then grow the goods, with %n dice for the light side.</source>
        <translation>
            <numerusform>Then grow the goods, with %n die for the light side.</numerusform>
            <numerusform>Then grow the goods, with %n dice for the light side.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 asks to take back “%2”, and the %n step(s) since.</source>
        <translation>
            <numerusform>%1 asks to take back “%2”, and the %n step since.</numerusform>
            <numerusform>%1 asks to take back “%2”, and the %n steps since.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No land takes a second monument, and the active armies hold %n land(s).</source>
        <translation>
            <numerusform>No land takes a second monument, and the active armies hold %n land.</numerusform>
            <numerusform>No land takes a second monument, and the active armies hold %n lands.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The universe ends after %n more.</source>
        <translation>
            <numerusform>The universe ends after %n more.</numerusform>
            <numerusform>The universe ends after %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n model(s).</source>
        <translation>
            <numerusform>Remove %n model.</numerusform>
            <numerusform>Remove %n models.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One model has %n wound(s) left.</source>
        <translation>
            <numerusform>One model has %n wound left.</numerusform>
            <numerusform>One model has %n wounds left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tableside::warhammer::GuidePanel</name>
    <message numerus="yes">
        <source>Roll %n dice</source>
        <translation>
            <numerusform>Roll %n die</numerusform>
            <numerusform>Roll %n dice</numerusform>
        </translation>
    </message>
</context>
</TS>
