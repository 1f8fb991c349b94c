package org.sanwu.db.homework;

import java.time.Instant;

/**
 * Homework that the class was given.
 *
 * @param id a random number, which every code for it carries
 */
public record Assignment(int id, String title, Instant given) {}
