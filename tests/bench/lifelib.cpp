// Runs one pattern in lifelib under B3/S23, and prints the milliseconds of the step and the
// population after it. `cargo xtask bench` compiles this against lifelib's headers.

#include <chrono>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

#include "pattern2.h"
#include "upattern.h"

using Clock = std::chrono::steady_clock;

// lifelib's taller tiles exist only with AVX-512.
#ifdef __AVX512F__
using Tiles = apg::upattern<apg::VTile44, 28, 44>;
#else
using Tiles = apg::upattern<apg::VTile28, 28, 28>;
#endif

// As much as bgolly is given.
const uint64_t MEBIBYTES = 1000;

// lifelib counts a tree's cells modulo a prime. No workload has this many.
const uint32_t PRIME = 1073750017;

double milliseconds_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

void run_tiles(apg::pattern &pattern, uint64_t generations) {
    std::vector<apg::bitworld> planes = {pattern.flatlayer(0)};
    Tiles tiles;
    tiles.insertPattern(planes);
    const auto start = Clock::now();
    tiles.advance(0, 0, generations);
    const double milliseconds = milliseconds_since(start);
    std::cout << milliseconds << ' ' << tiles.totalPopulation() << '\n';
}

void run_hashlife(apg::pattern &pattern, uint64_t generations) {
    const auto start = Clock::now();
    apg::pattern later = pattern.advance("b3s23", generations);
    const double milliseconds = milliseconds_since(start);
    std::cout << milliseconds << ' ' << later.popcount(PRIME) << '\n';
}

int main(int count, char **args) {
    const std::string engine = count == 4 ? args[1] : "";
    if (engine != "tiles" && engine != "hashlife") {
        std::cerr << "usage: lifelib tiles|hashlife GENERATIONS FILE.rle|FILE.mc\n";
        return 2;
    }
    const uint64_t generations = std::stoull(args[2]);
    const std::string file = args[3];
    if (!std::ifstream(file)) {
        std::cerr << "cannot read " << file << '\n';
        return 1;
    }
    apg::lifetree<uint32_t, 1> tree(MEBIBYTES);
    apg::pattern pattern(&tree, file);
    if (engine == "tiles") {
        run_tiles(pattern, generations);
    } else {
        run_hashlife(pattern, generations);
    }
}
