// A user's program, for tests/csharp/test_csharp.py. The first argument says what to do.
using System.Globalization;
using System.Reflection;
using Drunkard;

static long Number(string text) => long.Parse(text, CultureInfo.InvariantCulture);

static Level MakeLevel(string[] words)
{
    var recipe = Recipe.BuiltIn(words[1]);
    foreach (string[] setting in words[5..].Select(word => word.Split('=')))
        recipe = recipe.With(setting[0], setting[1]);
    return recipe.Run(Number(words[2]), (int)Number(words[3]), (int)Number(words[4]));
}

switch (args[0])
{
    case "level":
        Console.Write(Documents.Of(MakeLevel(args)));
        break;
    case "scene":
        Console.Write(Documents.SceneOf(MakeLevel(args)));
        break;
    case "world":
        var world = new World(Recipe.BuiltIn(args[1]).With("depth", Number(args[3])), Number(args[2]));
        long[] box = [.. args[4..].Select(Number)];
        Console.Write(Documents.Of(world, world.GetRegion(box[0], box[1], (int)box[2], (int)box[3])));
        break;
    case "cave":
        Console.Write(Classic.Cave((uint)Number(args[1])));
        break;
    case "plans":
        Console.Write(Classic.WithPlans((uint)Number(args[1])));
        break;
    case "painting":
        Console.Write(Pins.Painting(Skin.Load(args[1])));
        break;
    case "seeds":
        Console.Write(string.Join(' ', args[1..].Select(text => Seeds.From(text).ToString("x16"))));
        break;
    case "edits":
        Console.Write(Pins.SavedEdits());
        break;
    case "time":
        Timing.Report(seconds: Number(args[1]));
        break;
    case "time-painting":
        Timing.ReportPainting(File.ReadAllBytes(args[1]), seconds: Number(args[2]));
        break;
    default:
        // A check or one of the page's examples, as CLASS METHOD.
        Type.GetType(args[0], throwOnError: true)!.GetMethod(args[1])!
            .Invoke(null, BindingFlags.DoNotWrapExceptions, null, null, null);
        break;
}
