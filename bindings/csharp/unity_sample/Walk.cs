// Put this on an empty GameObject, in a scene that has a camera, and press Play. The arrow keys walk.
using System.Collections.Generic;
using Drunkard;
using UnityEngine;
using UnityEngine.Tilemaps;

[RequireComponent(typeof(Grid))]
public class Walk : MonoBehaviour
{
    public string recipeName = "crypt";
    public string seed = "any text or number";

    readonly Dictionary<int, Tile> tiles = new();
    readonly Dictionary<string, Texture2D> sheets = new();
    Skin skin;
    Level level;
    Tilemap heroLayer;
    TilePoint hero;

    void Start()
    {
        // Unity reads a file as a TextAsset only if its name ends in .txt, .bytes or the like, which Load leaves off.
        skin = Skin.Parse(Resources.Load<TextAsset>("skin.toml").text);
        using var recipe = Recipe.BuiltIn(recipeName);
        level = recipe.Run(Seeds.From(seed));
        foreach (PaintedLayer layer in skin.Paint(level))
            Draw(layer);

        Tilemap things = AddLayer("things");
        foreach (Thing thing in level.Things)
            if ((skin.ThingPicture(thing.Kind) ?? skin.ThingPicture("other")) is int picture)
                for (int part = 0; part < thing.Width * thing.Height; part++)
                    things.SetTile(Cell(thing.At.X + part % thing.Width, thing.At.Y + part / thing.Width), TileOf(picture));

        heroLayer = AddLayer("hero");
        Camera.main.orthographic = true;
        Camera.main.orthographicSize = 8;
        MoveTo(level.Stairs.Value.Up);
    }

    void Update()
    {
#if ENABLE_LEGACY_INPUT_MANAGER
        int right = Step(Input.GetKeyDown(KeyCode.LeftArrow), Input.GetKeyDown(KeyCode.RightArrow));
        int down = Step(Input.GetKeyDown(KeyCode.UpArrow), Input.GetKeyDown(KeyCode.DownArrow));
#else
        if (UnityEngine.InputSystem.Keyboard.current is not { } keys)
            return;
        int right = Step(keys.leftArrowKey.wasPressedThisFrame, keys.rightArrowKey.wasPressedThisFrame);
        int down = Step(keys.upArrowKey.wasPressedThisFrame, keys.downArrowKey.wasPressedThisFrame);
#endif
        if (right * right + down * down == 1 && level.IsWalkable(hero.X + right, hero.Y + down))
            MoveTo(new TilePoint(hero.X + right, hero.Y + down));
    }

    static int Step(bool back, bool on) => (on ? 1 : 0) - (back ? 1 : 0);

    // Our y runs down, and Unity's runs up.
    static Vector3Int Cell(int x, int y) => new(x, -y, 0);

    void MoveTo(TilePoint to)
    {
        heroLayer.SetTile(Cell(hero.X, hero.Y), null);
        heroLayer.SetTile(Cell(to.X, to.Y), TileOf(skin.ThingPicture("hero").Value));
        Camera.main.transform.position = heroLayer.GetCellCenterWorld(Cell(to.X, to.Y)) + Vector3.back * 10;
        hero = to;
    }

    void Draw(PaintedLayer layer)
    {
        Tilemap tilemap = AddLayer(layer.Name);
        tilemap.transform.localPosition = new Vector3(layer.Offset.X, -layer.Offset.Y, 0) / skin.TileWidth;
        tilemap.color = new Color(1, 1, 1, (float)layer.Opacity);
        for (int y = 0; y < layer.Cells.Height; y++)
            for (int x = 0; x < layer.Cells.Width; x++)
                if (layer.Pictures[x, y] != PaintedLayer.NoPicture)
                {
                    tilemap.SetTile(Cell(x, y), TileOf(layer.Pictures[x, y]));
                    tilemap.SetTransformMatrix(Cell(x, y), MatrixOf(layer.Flips[x, y]));
                }
    }

    // To swap rows and columns is to make a quarter turn, and then swap top and bottom.
    static Matrix4x4 MatrixOf(Flips flips)
    {
        bool diagonal = flips.HasFlag(Flips.Diagonal);
        var scale = new Vector3(flips.HasFlag(Flips.X) ? -1 : 1, flips.HasFlag(Flips.Y) != diagonal ? -1 : 1, 1);
        return Matrix4x4.Scale(scale) * Matrix4x4.Rotate(Quaternion.Euler(0, 0, diagonal ? 90 : 0));
    }

    Tilemap AddLayer(string layerName)
    {
        var layer = new GameObject(layerName, typeof(Tilemap), typeof(TilemapRenderer));
        layer.transform.SetParent(transform, worldPositionStays: false);
        layer.GetComponent<TilemapRenderer>().sortingOrder = transform.childCount;
        return layer.GetComponent<Tilemap>();
    }

    Tile TileOf(int picture)
    {
        if (tiles.TryGetValue(picture, out Tile tile))
            return tile;
        (string image, TileRect box) = skin.Locate(picture);
        if (!sheets.TryGetValue(image, out Texture2D sheet))
        {
            sheets[image] = sheet = new Texture2D(1, 1, TextureFormat.RGBA32, mipChain: false) { filterMode = FilterMode.Point };
            sheet.LoadImage(Resources.Load<TextAsset>(image).bytes);
        }
        var pixels = new Rect(box.X, sheet.height - box.Y - box.Height, box.Width, box.Height);
        tiles[picture] = tile = ScriptableObject.CreateInstance<Tile>();
        tile.sprite = Sprite.Create(sheet, pixels, Vector2.one / 2, skin.TileWidth, 0, SpriteMeshType.FullRect);
        return tile;
    }
}
