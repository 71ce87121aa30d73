import click


@click.command("draw")
@click.argument("grammar")
@click.argument("rule", required=False)
@click.option("--rule", "named_rule", metavar="NAME", help="The rule to draw; the same as RULE.")
@click.option("-a", "--accent", help="The accent to draw, or whose setting of the rule to draw.")
@click.option("-o", "--output", default="-", metavar="FILE", help="A .svg, .png or .pdf picture, or else DOT text.")
def command(grammar: str, rule: str | None, named_rule: str | None, accent: str | None, output: str) -> None:
    """Draw a rule, or a small accent, as a transducer. Pictures need Graphviz."""
    from fstcompile.inspection.drawing import draw

    draw(grammar, output, rule=rule or named_rule, accent=accent)
