#include "rosters/text_words.h"

#include <array>

namespace tableside::warhammer {
namespace {

// The languages are English, French, German, Spanish, Italian, Japanese and Korean.
constexpr auto listLabels = std::to_array<std::pair<const char*, const char*>>({
    {"<number>", R"(\d{1,3}[,.'’`´ ]\d{3}|\d{1,6})"},
    {"<count>", R"(\d{1,9} ?[x×] )"},
    {"<points>", "points?|pts?|punkte?|pkt|puntos?|punt[io]|ポイント|포인트"},
    {"<detachment points>", "dp|detache?ment points?|points? de d.tachement|kontingentspunkte?|puntos? de destacamento|"
                            "punt[io](?: di)? distaccamento|デタッチメントポイント|디태치먼트 포인트"},
    {"<detachment>", R"((?:army )?d[eé]tache?ment(?:s|\(s\))?(?: choice| used)?|kontingente?|destacamentos?|)"
                     "distaccament[io]"},
    {"<disposition>", "(?:force )?dispositions?(?: des forces)?|streitmachtdisposition(?:en)?|disposici.n de fuerzas?"},
    {"<posture>", "take and hold|purge the foe|priority assets|reconnaissance|disruption"},
    {"<battle size>", "combat patrol|incursion|strike force|onslaught|patrouille|force de frappe|offensive|"
                      "kampfpatrouille|einfall|einsatzverband|ansturm|incursión|fuerza de choque|embate|incursione|"
                      "forza d.attacco"},
    {"<warlord>", "warlord|seigneur de guerre|kriegsherr|señor de la guerra|generale|ウォーロード|총사령관"},
    {"<enhancement>", "enhancements?|optimisations?|am.liorations?|verbesserung(?:en)?|mejoras?|potenziament[io]|"
                      "強化|강화"},
    {"<attached unit>", R"(attached units?|unit.s? (?:\d+ )?r?attach.es?|angeschlossene einheit(?:en)?|)"
                        "unidad(?:es)? adjuntas?|unità aggregat[ae]|合流ユニット|합류 유닛"},
    {"<attached as>", "attached as|r?attach.e? (?:en tant que|comme)|angeschlossen als|adjunta como|unid[ao] como|"
                      "aggregata come|합류 방식"},
    {"<bodyguard>", "bodyguard|gardes? du corps|leibw[aä]ch|escolta|guardaespaldas|guardi[ae] del corpo|護衛|경호원"},
    {"<section>",
     "(?:(?:un)?attached )?characters?|epic heroe?s?|battleline|dedicated transports?|other datasheets|"
     "allied units|allies(?::.*)?|fortifications?|infantry|mounted|vehicles?|monsters?|beasts?|swarms?|"
     "aircraft|configuration|personnages?|ligne|transports? assign.s?|autres fiches techniques|"
     "unit.s alli.es|charaktermodelle|linientruppen|angeschlossene transporter|weitere datenblätter|personajes|línea "
     "de batalla|"
     "otras hojas de datos|personaggi|キャラクター|バトルライン|専用輸送|その他のデータシート|同盟ユニット|"
     "캐릭터|전선|전속 수송|기타 데이터시트|동맹 유닛"},
    {"<signature>", "(?:exported|created|built|generated) (?:with|by)|export. avec|exportiert mit|exportad[ao] con|"
                    "esportat[ao] con|書き出し情報|내보낸 앱의 버전|end of roster|(?:url ?: ?)?https?://"},
    {"<faction>", R"(adept(?:a|us) \w+|aeldari|astra militarum|black templars|(?:blood|dark) angels|chaos daemons|)"
                  "(?:chaos|imperial|grey) knights|(?:chaos )?space marines|death ?(?:guard|watch)|drukhari|"
                  "emperor.s children|genestealer cults|imperial (?:agents|fists)|iron hands|leagues of votann|necrons|"
                  "orks|raven guard|salamanders|space wolves|t.?au empire|thousand sons|tyranids|ultramarines|"
                  "white scars|world eaters"},
});

} // namespace

QRegularExpression linePattern(const char* pattern)
{
    QString whole = QString::fromUtf8(pattern);
    for (const auto& [name, words] : listLabels)
        whole.replace(QLatin1String(name), "(?:" + QString::fromUtf8(words) + u')');
    return QRegularExpression(whole, QRegularExpression::CaseInsensitiveOption);
}

} // namespace tableside::warhammer
