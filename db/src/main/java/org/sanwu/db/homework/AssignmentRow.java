package org.sanwu.db.homework;

import java.time.Instant;

/** A stored assignment, without its lesson. */
public record AssignmentRow(int id, String title, Instant given) {}
