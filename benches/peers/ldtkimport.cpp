// Times ldtkimport's rules, as benches/painting.c times ours.
//
//   ldtkimport PROJECT TILES WIDTH HEIGHT REPEATS
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

#include <ldtkimport/LdtkDefFile.h>

#include "../clock.h"

int main(int argc, char **argv)
{
    if (argc != 6)
        return std::fprintf(stderr, "usage: ldtkimport PROJECT TILES WIDTH HEIGHT REPEATS\n"), 2;
    int width = std::stoi(argv[3]), height = std::stoi(argv[4]), repeats = std::stoi(argv[5]);
    ldtkimport::LdtkDefFile project;
    if (!project.loadFromFile(argv[1], false))
        return std::fprintf(stderr, "cannot load %s\n", argv[1]), 1;
    std::vector<uint32_t> tiles(size_t(width) * height);
    std::ifstream(argv[2], std::ios::binary).read(reinterpret_cast<char *>(tiles.data()), tiles.size() * sizeof tiles[0]);

    // One level serves every run, so that its cells keep their memory. That is its fastest use.
    ldtkimport::Level level;
    level.setIntGrid(width, height, std::vector<ldtkimport::intgridvalue_t>(tiles.begin(), tiles.end()));
    project.runRules(level);
    double start = nanoseconds_on(CLOCK_THREAD_CPUTIME_ID);
    for (int repeat = 0; repeat < repeats; repeat++)
        project.runRules(level, ldtkimport::RunSettings::RandomizeSeeds);
    double nanoseconds = nanoseconds_on(CLOCK_THREAD_CPUTIME_ID) - start;

    size_t pictures = 0;
    for (size_t layer = 0; layer < level.getTileGridCount(); layer++)
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++)
                pictures += level.getTileGridByIdx(layer)(x, y).size();
    std::printf("%f %zu\n", nanoseconds / repeats, pictures);
    return 0;
}
