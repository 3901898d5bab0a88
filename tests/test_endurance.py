from endurance import kill_at_random, press_random_keys


def test_random_keys_raise_nothing_and_memory_holds():
    blocks = press_random_keys(2500, seed=2, samples=5)
    assert blocks[-1] < 1.05 * blocks[1]


def test_kills_leave_the_stored_data_readable(home):
    assert kill_at_random(8, 2, home) == []
    assert (home / "settings.json").exists()
