// A level from C++, with the handle in a unique_ptr.  Usage: level SEED
#include <iostream>
#include <memory>
#include <string>
#include <vector>

#include <drunkard_levels.h>

int main(int argc, char **argv)
{
    const unsigned width = 72, height = 24;
    std::vector<unsigned> tiles(width * height);
    std::unique_ptr<drunkard, decltype(&drunkard_destroy)> map(drunkard_create(tiles.data(), width, height), drunkard_destroy);
    if (argc > 1)
        drunkard_seed(map.get(), std::stoul(argv[1]));
    if (int status = drunkard_generate(map.get(), DRUNKARD_STYLE_MIXED, nullptr)) {
        std::cerr << drunkard_status_message(status) << '\n';
        return 1;
    }
    for (unsigned i = 0; i < tiles.size(); i++)
        std::cout << "#.+<>"[tiles[i]] << (i % width == width - 1 ? "\n" : "");
}
