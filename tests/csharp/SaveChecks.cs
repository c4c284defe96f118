using System.Globalization;
using Drunkard;
using static Expect;

static class SaveChecks
{
    static readonly Chunk West = new(-1, 0);

    public static void AWorldFollowsItsEditsAndTheirSavedText()
    {
        using var recipe = Recipe.BuiltIn("underworld");
        using var plain = new World(recipe, 7);
        using var edits = new Edits();
        using World edited = plain.WithEdits(edits);
        var things = plain.GetChunk(West).Things;
        int lava = plain.Legend["lava"].Value;
        edits.Take(things[0]);
        edits.SetTile(plain, -64, 2, "lava");

        using var loaded = new Edits("\uFEFF" + edits.Save().ReplaceLineEndings("\r\n"));
        That(loaded.Save() == edits.Save() && loaded.IsTaken(things[0]) && !loaded.IsTaken(things[1]));
        foreach (World world in new[] { edited, plain.WithEdits(loaded) })
        {
            That(world.GetChunk(West).Things.SequenceEqual(things.Skip(1)) && world.GetChunk(West)[0, 2] == lava);
            int[] tile = [0];
            world.FillTiles(-64, 2, 1, 1, tile);
            That(tile[0] == lava);
        }
        That(plain.GetChunk(West)[0, 2] != lava);
        That(new World(recipe.With("depth", 2), 7).WithEdits(edits).GetChunk(West)[0, 2] != lava);

        using var skin = Skin.Parse("""layer = [{ name = "lava", paint = { tiles = "lava", pictures = 5 } }]""");
        That(skin.Paint(edited, -64, 2, 1, 1)[0].Pictures[0, 0] == 5);
    }

    public static void ThreadsStreamWhileThePlayerDigs()
    {
        const int Dug = 64 * 64;
        var edits = new Edits();
        World world = new World(Recipe.BuiltIn("underworld"), 7).WithEdits(edits);
        int lava = world.Legend["lava"].Value;
        Task digging = Task.Run(() => Parallel.For(0, Dug, place => edits.SetTile(world, place % 64, place / 64, lava)));
        do
            Parallel.Invoke(() => world.GetRegion(0, 0, 64, 64), () => _ = new Edits(edits.Save()));
        while (!digging.IsCompleted);
        Collect();
        That(world.GetRegion(0, 0, 64, 64).AsSpan().Count(lava) == Dug);
    }

    public static void BadEditsAreExceptionsAndLoseNothing()
    {
        using var world = new World(Recipe.BuiltIn("wilds"), 7);
        var edits = new Edits();
        edits.SetTile(world, 1, 2, "wall");
        string saved = edits.Save();
        Refused(Status.EditsText, () => _ = new Edits(saved[..^4]));
        Refused(Status.EditsText, () => _ = new Edits(""));
        Refused(Status.EditedTile, () => edits.SetTile(world, 0, 0, -1));
        Refused(Status.WorldRange, () => edits.SetTile(world, long.MaxValue, 0, "wall"));
        Refused(Status.ThingKind, () => edits.Take(new WorldThing("two\nlines", 1, default)));
        Throws<KeyNotFoundException>(() => edits.SetTile(world, 0, 0, "cheese"), "wall");
        Throws<ArgumentNullException>(() => edits.Take(default));
        That(edits.Save() == saved);

        using World edited = world.WithEdits(edits);
        edits.Dispose();
        Throws<ObjectDisposedException>(() => edited.GetChunk(West), "Edits");
    }

    public static void AnyIntegerOrTextIsASeed()
    {
        // Its minus sign is not the hyphen that the library reads.
        var culture = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        culture.NumberFormat.NegativeSign = "\u2212";
        CultureInfo.CurrentCulture = culture;
        That(Seeds.From(7) == 7 && Seeds.From(7u) == 7 && Seeds.From(Recipe.MaxSeed) == Recipe.MaxSeed);
        That(Seeds.From(-7) == Seeds.From("-7") && Seeds.From(long.MinValue) == Seeds.From("-9223372036854775808"));
        That(Seeds.From(ulong.MaxValue) == Seeds.From("18446744073709551615") && Seeds.From(ulong.MaxValue) != Seeds.From(-1));
        That(Seeds.From("half \uD83D") == Seeds.From("half \uFFFD") && Seeds.From("a\0b") != Seeds.From("a"));
        That(Recipe.BuiltIn("crypt").Run(Seeds.From(long.MinValue)).Seed <= Recipe.MaxSeed);
    }
}
