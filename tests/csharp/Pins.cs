using Drunkard;

/// <summary>What the library's own tests have pinned, or what a C program prints.</summary>
static class Pins
{
    /// <summary>The digest of tests/pinned/skins.rs.</summary>
    public static string Painting(Skin skin)
    {
        Level level = Recipe.BuiltIn("forest").Run(7, 80, 50);
        ulong digest = 0;
        void Fold(int value) => digest = ulong.RotateLeft((digest ^ (uint)value) * 0x100_0000_01b3, 17);
        foreach (PaintedLayer layer in skin.Paint(level, Recipe.MaxSeed, origin: new WorldPoint(-1L << 33, 77)))
        {
            foreach (int picture in layer.Pictures.AsSpan())
                Fold(picture);
            foreach (Flips flips in layer.Flips.AsSpan())
                Fold((int)flips);
            foreach (Nudge nudge in layer.Nudges == null ? [] : layer.Nudges.AsSpan())
                Array.ForEach([nudge.X, nudge.Y, nudge.Opacity], (int value) => Fold(value));
        }
        return digest.ToString("x16");
    }

    /// <summary>As saved_edits.c.</summary>
    public static string SavedEdits()
    {
        using var world = new World(Recipe.BuiltIn("underworld").With("depth", 3), 7);
        using var edits = new Edits();
        foreach (WorldThing thing in world.GetRegion(-100, -100, 200, 200).Things)
        {
            edits.Take(thing);
            edits.SetTile(world, thing.At.X, thing.At.Y, 1);
        }
        edits.SetTile(world, 1L << 33, -1L << 33, 0);
        return edits.Save();
    }
}
