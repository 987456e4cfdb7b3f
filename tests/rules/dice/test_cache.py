import weakref
from concurrent.futures import ThreadPoolExecutor

import rules
from rules.dice import expression


def test_a_text_is_parsed_once():
    assert expression("1d20+5") is expression("1d20+5")


def test_a_few_long_texts_push_out_older_ones():
    oldest = weakref.ref(expression("1d20 # the oldest"))

    for number in range(100):
        expression(f"{number} # {'long ' * 90}")

    assert oldest() is None


def test_threads_get_the_same_odds_while_the_cache_turns_over():
    texts = [f"4d6kh3+{bonus} # {'long ' * 90}" for bonus in range(100)] * 2

    with ThreadPoolExecutor(8) as threads:
        lowest = list(threads.map(lambda text: min(rules.odds(text).probabilities), texts))

    assert lowest == list(range(3, 103)) * 2
