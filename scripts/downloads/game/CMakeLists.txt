cmake_minimum_required(VERSION 3.16)
project(game LANGUAGES C)
find_package(drunkard REQUIRED)

add_executable(shared game.c)
target_link_libraries(shared PRIVATE drunkard::drunkard)
add_executable(static game.c)
target_link_libraries(static PRIVATE drunkard::static)
