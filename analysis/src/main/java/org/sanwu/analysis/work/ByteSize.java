package org.sanwu.analysis.work;

/** An amount of memory or disk space. */
public record ByteSize(long bytes) {}
