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
    Texture2D sheet;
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
        // The default skin has one sheet, and no flips or offsets.
        sheet = new Texture2D(1, 1, TextureFormat.RGBA32, mipChain: false) { filterMode = FilterMode.Point };
        sheet.LoadImage(Resources.Load<TextAsset>(skin.Locate(0).Image).bytes);
        foreach (PaintedLayer layer in skin.Paint(level))
        {
            Tilemap tilemap = AddLayer(layer.Name);
            for (int y = 0; y < layer.Cells.Height; y++)
                for (int x = 0; x < layer.Cells.Width; x++)
                    if (layer.Pictures[x, y] != PaintedLayer.NoPicture)
                        tilemap.SetTile(Cell(x, y), TileOf(layer.Pictures[x, y]));
        }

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
        TileRect box = skin.Locate(picture).Rect;
        var pixels = new Rect(box.X, sheet.height - box.Y - box.Height, box.Width, box.Height);
        tiles[picture] = tile = ScriptableObject.CreateInstance<Tile>();
        tile.sprite = Sprite.Create(sheet, pixels, Vector2.one / 2, skin.TileWidth, 0, SpriteMeshType.FullRect);
        return tile;
    }
}
