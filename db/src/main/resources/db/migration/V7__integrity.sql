-- When the last write was made, and how many rows it left in each table of the user's: 'CHAPTER=3 STUDY=2'.
ALTER TABLE last_write ADD written_millis BIGINT DEFAULT 0 NOT NULL;
ALTER TABLE last_write ADD row_counts VARCHAR DEFAULT '' NOT NULL;

-- Any table without this comment holds the user's work: it is checked for damage, and backed up.
COMMENT ON TABLE solved_table IS 'rebuildable';
COMMENT ON TABLE depth_count IS 'rebuildable';
COMMENT ON TABLE notable_position IS 'rebuildable';
COMMENT ON TABLE proof IS 'rebuildable';
