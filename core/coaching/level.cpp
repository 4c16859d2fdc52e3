#include "core/coaching/level.h"

#include "core/formats/json.h"

#include <QResource>

namespace puzzlebox {

namespace {

StarRule starRuleOf(const GameInfo& info, const QJsonObject& object) {
    const auto metric =
        std::ranges::find(info.metrics, toUtf8(object["metric"].toString()), &Metric::key);
    return {metric != info.metrics.end() ? &*metric : nullptr, object["two"].toInt(),
            object["three"].toInt()};
}

bool isGoal(const StarRule& rule) {
    return rule.metric != nullptr && rule.metric->better != Better::Lower;
}

Message thresholdWords(const StarRule& rule, int threshold) {
    if (rule.metric != nullptr) {
        return {isGoal(rule) ? PHRASE("train", "%1: at least %2")
                             : PHRASE("train", "%1: at most %2"),
                rule.metric->label, threshold};
    }
    return threshold > 0 ? Message(COUNTED_PHRASE("train", "At most %n wrong move(s)"), threshold)
                         : PHRASE("train", "No wrong move");
}

} // namespace

Message levelText(const QJsonValue& languages) {
    return Message::inBothLanguages(languages["en"].toString(), languages["zh"].toString());
}

std::vector<Chapter> readChapters(const GameInfo& info) {
    const QResource file(":/levels/" + toQString(info.id) + ".json");
    const QJsonArray listed = json::parse(file.uncompressedData()).value().toArray();
    std::vector<Chapter> chapters;
    for (const QJsonValue each : listed) {
        Chapter& chapter =
            chapters.emplace_back(Chapter{levelText(each["title"]), levelText(each["summary"])});
        const QJsonArray levels = each["levels"].toArray();
        for (const QJsonValue level : levels) {
            chapter.levels.push_back({.id = toUtf8(level["id"].toString()),
                                      .idea = toUtf8(level["idea"].toString()),
                                      .title = levelText(level["title"]),
                                      .text = levelText(level["text"]),
                                      .puzzle = level["puzzle"].toObject(),
                                      .stars = starRuleOf(info, level["stars"].toObject()),
                                      .task = level["task"].toObject()});
        }
    }
    return chapters;
}

int starsOf(const GameInfo& info, const StarRule& rule, const Summary& attempt) {
    if (attempt.outcome != Outcome::Won) {
        return 0;
    }
    const double value = rule.metric != nullptr ? attempt.metrics[rule.metric - info.metrics.data()]
                                                : attempt.misses;
    const auto meets = [&](int threshold) {
        return !attempt.helped && (isGoal(rule) ? value >= threshold : value <= threshold);
    };
    return meets(rule.three) && attempt.misses == 0 ? 3 : meets(rule.two) ? 2 : 1;
}

std::array<Message, mostStars> starWords(const StarRule& rule) {
    return {PHRASE("train", "Finish the level"), thresholdWords(rule, rule.two),
            thresholdWords(rule, rule.three)};
}

} // namespace puzzlebox
