// Wave function collapse by fast-wfc. `fast_wfc WIDTH HEIGHT SEED MAPS EXAMPLE` answers as benches/imitate.c does.

#include <chrono>
#include <iostream>
#include <random>
#include <sstream>
#include <string>

#include <overlapping_wfc.hpp>

static Array2D<char> grid_of(const std::string &art)
{
    std::istringstream glyphs(art);
    Array2D<char> grid(std::count(art.begin(), art.end(), '\n'), art.find('\n'));
    for (char &glyph : grid.data)
        glyphs >> glyph;
    return grid;
}

int main(int argc, char **argv)
{
    if (argc != 6)
        return std::cerr << "usage: fast_wfc WIDTH HEIGHT SEED MAPS EXAMPLE\n", 2;
    OverlappingWFCOptions options{};
    options.out_width = std::stoi(argv[1]), options.out_height = std::stoi(argv[2]);
    options.symmetry = 8, options.pattern_size = 3;
    // Its generator starts alike from neighbouring seeds.
    std::mt19937 seeds(std::stoi(argv[3]));
    const Array2D<char> example = grid_of(argv[5]);
    for (int left = std::stoi(argv[4]); left > 0; left--) {
        auto start = std::chrono::steady_clock::now();
        std::optional<Array2D<char>> map;
        while (!map)
            map = OverlappingWFC<char>(example, options, seeds() >> 1).run();
        std::chrono::nanoseconds time = std::chrono::steady_clock::now() - start;
        std::cout << time.count() << ' ' << std::string(map->data.begin(), map->data.end()) << std::endl;
    }
}
