using System.Collections;

namespace Drunkard;

/// <summary>
/// The design of a level or an endless world, as TOML. It never changes, so any number of threads may share one.
/// </summary>
public sealed unsafe class Recipe : IDisposable
{
    /// <summary>The highest seed: 2^53 - 1.</summary>
    public const long MaxSeed = (1L << 53) - 1;

    private readonly RecipeHandle handle;

    private Recipe(RecipeHandle handle)
    {
        using Lease strings = handle.Borrow();
        this.handle = handle;
        Text = Utf8.Read(drunkard_recipe_text(handle));
        IsWorld = drunkard_recipe_is_world(handle);
        Legend = new Legend((kinds, length, count) => drunkard_recipe_tiles(handle, kinds, length, count));
        if (!IsWorld)
        {
            uint width;
            uint height;
            Errors.Check(drunkard_recipe_size(handle, &width, &height));
            Width = (int)width;
            Height = (int)height;
        }
    }

    /// <summary>The names of the levels that come with the library.</summary>
    public static IReadOnlyList<string> BuiltInLevels => Utf8.ReadAll(drunkard_recipe_built_in_name);

    /// <summary>The names of the worlds that come with the library.</summary>
    public static IReadOnlyList<string> BuiltInWorlds => Utf8.ReadAll(drunkard_recipe_built_in_world_name);

    /// <summary>The text that it was read from.</summary>
    public string Text { get; }

    /// <summary>Whether it is for a <see cref="World"/>, and not for a level.</summary>
    public bool IsWorld { get; }

    /// <summary>The number of columns that it suggests; 0 for a world.</summary>
    public int Width { get; }

    /// <summary>The number of rows that it suggests; 0 for a world.</summary>
    public int Height { get; }

    /// <summary>What its tile values mean.</summary>
    public Legend Legend { get; }

    internal RecipeHandle Handle => handle.UnlessDisposed<RecipeHandle>(nameof(Recipe));

    /// <summary>Reads and checks a recipe.</summary>
    /// <exception cref="RecipeException">It has a mistake.</exception>
    public static Recipe Parse(string text) => Parse(Utf8.Bytes(text));

    /// <inheritdoc cref="Parse(string)"/>
    public static Recipe Parse(ReadOnlySpan<byte> utf8)
    {
        IntPtr pointer;
        drunkard_recipe_error error;
        fixed (byte* text = &Spans.Start(utf8))
            Errors.Check(drunkard_recipe_parse(text, (nuint)utf8.Length, &pointer, &error), &error);
        return new Recipe(RecipeHandle.Own(pointer));
    }

    /// <summary>Reads and checks a recipe's file.</summary>
    /// <exception cref="RecipeException">It has a mistake.</exception>
    public static Recipe Load(string path) => Parse(File.ReadAllBytes(path));

    /// <summary>One of <see cref="BuiltInLevels"/> or <see cref="BuiltInWorlds"/>.</summary>
    public static Recipe BuiltIn(string name)
    {
        IntPtr pointer;
        drunkard_recipe_error error;
        fixed (byte* text = Utf8.Terminated(name))
            Errors.Check(drunkard_recipe_built_in(text, &pointer, &error), &error);
        return new Recipe(RecipeHandle.Own(pointer));
    }

    /// <summary>A copy with one value replaced.</summary>
    /// <param name="key">A parameter ("depth"), a stage's option ("lakes.count") or another key ("size").</param>
    /// <param name="value">A string is read as TOML, such as "[1, 3]". Plain words need no quotes.</param>
    /// <exception cref="RecipeException">There is no such key, or it cannot have that value.</exception>
    public Recipe With(string key, string value) => WithAll([(key, Require.NotNull(value))]);

    /// <inheritdoc cref="With(string, string)"/>
    public Recipe With(string key, double value) => WithAll([(key, value)]);

    /// <inheritdoc cref="With(string, string)"/>
    public Recipe With(string key, bool value) => WithAll([(key, value)]);

    /// <inheritdoc cref="With(string, string)"/>
    public Recipe With(string key, long value) => WithAll([(key, value)]);

    /// <summary>A copy with one value replaced by a list or a dictionary.</summary>
    /// <param name="key">A stage's option ("lakes.area") or another key ("size").</param>
    /// <param name="value">It may hold numbers, bools, lists, dictionaries, and strings, which are plain text.</param>
    /// <exception cref="RecipeException">There is no such key, or it cannot have that value.</exception>
    public Recipe With(string key, IEnumerable value) => WithAll([(key, Require.NotNull(value))]);

    /// <summary>
    /// A copy with several values replaced, which are checked together. Use it for values that make sense only with
    /// each other, such as a graph's rooms and its links.
    /// </summary>
    /// <param name="settings">Each key and value is one that the other forms of this method take.</param>
    /// <exception cref="RecipeException">There is no such key, or it cannot have that value.</exception>
    public Recipe With<TValue>(IEnumerable<KeyValuePair<string, TValue>> settings) =>
        WithAll([.. Require.NotNull(settings).Select(setting => (setting.Key, (object?)setting.Value))]);

    /// <summary>The level for a seed from 0 to <see cref="MaxSeed"/>, at the size that the recipe suggests.</summary>
    /// <exception cref="RecipeException">It gave no level.</exception>
    public Level Run(long seed) => Run(seed, CancellationToken.None);

    /// <inheritdoc cref="Run(long)"/>
    /// <exception cref="OperationCanceledException">The token was cancelled.</exception>
    public Level Run(long seed, CancellationToken cancellationToken) => Run(seed, Width, Height, cancellationToken);

    /// <summary>The level for a seed from 0 to <see cref="MaxSeed"/>.</summary>
    /// <exception cref="RecipeException">It gave no level.</exception>
    public Level Run(long seed, int width, int height) => Run(seed, width, height, CancellationToken.None);

    /// <inheritdoc cref="Run(long, int, int)"/>
    /// <exception cref="OperationCanceledException">The token was cancelled.</exception>
    public Level Run(long seed, int width, int height, CancellationToken cancellationToken)
    {
        var tiles = new Grid<int>(width, height);
        using var map = MapHandle.Over(tiles.Storage, width, height);
        return RunOn(map, tiles, seed, cancellationToken);
    }

    /// <summary>Writes just the tiles of each seed's level to your buffer, one level after another.</summary>
    /// <exception cref="RecipeException">A seed gave no level. The levels before it have been written.</exception>
    public void RunMany(ReadOnlySpan<long> seeds, int width, int height, Span<int> tiles) =>
        RunMany(seeds, width, height, tiles, CancellationToken.None);

    /// <inheritdoc cref="RunMany(ReadOnlySpan{long}, int, int, Span{int})"/>
    /// <exception cref="OperationCanceledException">The token was cancelled. Some levels may be written.</exception>
    public void RunMany(
        ReadOnlySpan<long> seeds, int width, int height, Span<int> tiles, CancellationToken cancellationToken)
    {
        Require.Area(width, height);
        using var cancellation = new Cancellation(cancellationToken);
        drunkard_recipe_error error;
        nuint done = 0;
        fixed (long* pinnedSeeds = &Spans.Start(seeds))
        fixed (int* buffer = tiles)
        {
            int status = drunkard_run_many_cancellable(
                Handle, (ulong*)pinnedSeeds, (nuint)seeds.Length, (uint)width, (uint)height,
                (uint*)buffer, (nuint)tiles.Length, &done, cancellation.NativeToken, &error);
            cancellation.ThrowIfStopped(status);
            Errors.Check(status, &error, (int)done < seeds.Length ? pinnedSeeds[done] : null);
        }
    }

    /// <summary>Frees its native memory, once any run in progress has ended. What it made does not need it.</summary>
    public void Dispose() => handle.Dispose();

    internal Level RunOn(MapHandle map, Grid<int> tiles, long seed, CancellationToken cancellationToken)
    {
        using var cancellation = new Cancellation(cancellationToken);
        drunkard_recipe_error error;
        int status = drunkard_run_cancellable(map, Handle, (ulong)seed, cancellation.NativeToken, &error);
        cancellation.ThrowIfStopped(status);
        Errors.Check(status, &error, seed);
        return new Level(map, tiles.Storage, tiles.Width, tiles.Height, Legend, seed);
    }

    private Recipe WithAll(List<(string Key, object? Value)> settings)
    {
        using var native = new NativeSettings();
        drunkard_value* values = native.Of(settings);
        RecipeHandle copy = Handle.Copy();
        try
        {
            drunkard_recipe_error error;
            Errors.Check(drunkard_recipe_set_values(copy, values, (nuint)settings.Count, &error), &error);
            return new Recipe(copy);
        }
        catch
        {
            copy.Dispose();
            throw;
        }
    }
}
