package org.sanwu.db.training;

/**
 * A stored puzzle, with everything in notation.
 *
 * @param solution moves joined by spaces
 * @param themes names joined by commas
 */
public record PuzzleRow(String position, String goal, String solution, String themes, int rating, String title) {}
