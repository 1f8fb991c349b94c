package org.sanwu.db.homework;

/** What one pupil did at one task, which is numbered from 0. */
public record AnswerRow(String pupilId, int task, String events, String result, String mistakes) {}
