#include <QTest>

#include "model/cow.h"
#include "model/random.h"
#include "support/registry.h"

#include <map>

using namespace whatif;

namespace {

// Each of several forks is edited, grown or copied over another at random, beside a plain container.
template <class Shared, class Plain, class Edit>
std::vector<std::pair<Shared, Plain>> forksOf(std::uint64_t seed, const Edit& edit) {
    Random chance(seed);
    std::vector<std::pair<Shared, Plain>> forks(5);
    for (int round = 0; round < 400; ++round) {
        auto& [shared, plain] = forks[chance.below(forks.size())];
        if (chance.below(6) == 0) {
            forks[chance.below(forks.size())] = {shared, plain};
        } else {
            edit(shared, plain, chance);
        }
    }
    return forks;
}

} // namespace

class CowTest : public QObject {
    Q_OBJECT

private slots:
    void forkedArraysEqualPlainCopies() {
        const auto edit = [](CowArray<int>& shared, std::vector<int>& plain, Random& chance) {
            const std::size_t index = chance.below(plain.size() + 3);
            plain.resize(std::max(plain.size(), index + 1));
            plain[index] = static_cast<int>(chance.below(3));
            shared.set(index, plain[index]);
        };
        for (const auto& [shared, plain] : forksOf<CowArray<int>, std::vector<int>>(1, edit)) {
            QVERIFY(!plain.empty());
            for (std::size_t index = 0; index < plain.size(); ++index) {
                QCOMPARE(shared[index], plain[index]);
            }
        }
    }

    void forkedVectorsEqualPlainCopies() {
        const auto edit = [](CowVector<int, 2>& shared, std::vector<int>& plain, Random& chance) {
            plain.resize(plain.size() + 1 + chance.below(9));
            shared.growTo(plain.size());
            const std::size_t index = chance.below(plain.size());
            shared.edit(index) = plain[index] = static_cast<int>(chance.below(1000));
        };
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            for (const auto& [shared, plain] : forksOf<CowVector<int, 2>, std::vector<int>>(seed, edit)) {
                std::vector<int> read(shared.size());
                for (std::size_t index = 0; index < read.size(); ++index) {
                    read[index] = shared[index];
                }
                QVERIFY(read.size() > 128); // more than one page
                QCOMPARE(read, plain);
            }
        }
    }

    void forkedMapsEqualPlainCopies() {
        constexpr std::size_t keys = 3000;
        using Shared = CowMap<std::size_t, int>;
        using Plain = std::map<std::size_t, int>;
        const auto edit = [](Shared& shared, Plain& plain, Random& chance) {
            for (int count = 0; count < 12; ++count) {
                const std::size_t key = chance.below(keys);
                shared.edit(key) = plain[key] = 1 + static_cast<int>(chance.below(1000));
            }
        };
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            for (auto& [shared, plain] : forksOf<Shared, Plain>(seed, edit)) {
                for (std::size_t key = 0; key < keys; ++key) {
                    QCOMPARE(shared[key], plain[key]);
                }
            }
        }
    }
};

REGISTER_TEST(CowTest)
#include "cow_test.moc"
