"""What is kept between runs: the progress database and the drafts."""
