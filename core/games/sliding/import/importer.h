#pragma once

#include "core/games/sliding/import/slidysim.h"
#include "core/games/sliding/import/web_scores.h"

namespace puzzlebox::sliding {

class SlidingImporter final : public Importer {
public:
    bool recognises(const QJsonObject& entry) const override { return isWebScore(entry); }
    Result<ForeignGame> read(const QJsonObject& entry) const override {
        return readWebScore(entry);
    }

    std::vector<std::string_view> linksIn(std::string_view line) const override {
        return slidysimLinksIn(line);
    }
    Result<std::vector<ForeignGame>> readLink(std::string_view link) const override {
        return readSlidysimLink(link);
    }
};

} // namespace puzzlebox::sliding
