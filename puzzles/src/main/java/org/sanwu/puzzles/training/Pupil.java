package org.sanwu.puzzles.training;

/**
 * One of the people who share this computer.
 *
 * @param name empty for the profile that is there from the start, until it is given one
 */
public record Pupil(String id, String name) {}
