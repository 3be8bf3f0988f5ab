"""Tests the limits on a YAML file."""


def test_nesting_through_aliases_counts_towards_the_limit(kl):
    lists = [f"- &a{n} {'[' * 26}{f'*a{n - 1}' if n else 'x'}{']' * 26}" for n in range(70)]
    file = kl.file("deep.yaml", "\n".join(["kingdom:", *lists]))
    assert "line 3: the file is nested more than 30 deep" in kl.refused("import", file)
