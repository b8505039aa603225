from tests.examples import check_example, examples_beside


@examples_beside(__file__)
def test_the_sheet_shows_what_the_example_says(example):
    check_example(example)
