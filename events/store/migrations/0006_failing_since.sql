-- +goose Up

-- When the first of a recipient's failures in a row happened, in Unix milliseconds.
ALTER TABLE deliveries ADD COLUMN failing_since INTEGER;
