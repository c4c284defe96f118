// Prints what game.c does.  Usage: RECIPE SEED
using Drunkard;

const int Width = 96, Height = 64, Left = -40, Top = -30;
using var recipe = Recipe.BuiltIn(args[0]);
long seed = long.Parse(args[1]);
if (Recipe.BuiltInWorlds.Contains(args[0]))
{
    using var world = new World(recipe, seed);
    var region = world.GetRegion(Left, Top, Width, Height);
    PrintTiles(region);
    foreach (var thing in region.Things)
        Console.WriteLine($"{thing.Kind} {thing.Id} {thing.At.X - Left} {thing.At.Y - Top}");
}
else
{
    var level = recipe.Run(seed, Width, Height);
    PrintTiles(level);
    foreach (var thing in level.Things)
        Console.WriteLine($"{thing.Kind} {thing.Id} {thing.At.X} {thing.At.Y}");
}

static void PrintTiles(TileMap map)
{
    for (int y = 0; y < Height; y++)
        Console.WriteLine(string.Join(' ', map.Row(y).ToArray()));
}
