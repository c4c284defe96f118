// What each of the survey's flaws means. The library counts them, but has no words for them that a program can read.

export const FLAW_MEANINGS: Record<string, string> = {
  diagonal_gaps: "Two floor tiles touch only at their corners. The tidy stage opens such gaps.",
  double_doors: "Two doors have only one tile between them.",
  bypassed_doors: "A door is useless, because there is a short way round it.",
  near_stairs: "The two stairs are so close that the player sees both at once.",
  stairs_in_the_way: "Stairs stand in a corridor, or on the only way through.",
  unsolvable: "The player cannot reach all of the floor, or cannot get down.",
  needs_a_secret: "The player cannot get down without finding a secret door.",
  misplaced_things: "A thing stands on a wall, a door, the stairs or another thing.",
};
