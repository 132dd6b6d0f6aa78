//! Human techniques: steps, their wording, and rating.
