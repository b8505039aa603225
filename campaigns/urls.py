from django.urls import include, path, register_converter
from django.urls.converters import StringConverter

from campaigns import looks
from campaigns.views import (
    account,
    campaign,
    files,
    home,
    party,
    people,
    printing,
    rules,
    rules_editor,
    table,
)


class GridFormat(StringConverter):
    regex = "csv|xlsx"


register_converter(GridFormat, "grid")

of_campaign = [
    path("", campaign.campaign, name="campaign"),
    path("news/", campaign.news, name="campaign_news"),
    path("settings/", campaign.settings, name="campaign_settings"),
    path("archive/", campaign.archive, name="archive"),
    path("add/", campaign.add_character, name="add_character"),
    path("cast/", campaign.cast, name="cast"),
    path("numbers/", party.numbers, name="numbers"),
    path("award/", party.award, name="award"),
    path("print/", printing.options, name="print_options"),
    path("party.pdf", printing.party_pdf, name="party_pdf"),
    path("campaign.zip", files.export_campaign, name="export_campaign"),
    path("import/", files.import_file, name="import_into"),
    path("party.<grid:extension>", files.export_party, name="export_party"),
    path("rules/tables/<slug:key>.<grid:extension>", files.export_table, name="export_table"),
    path("rules/tables/<slug:key>/", files.import_table, name="import_table"),
    path("table/", table.table, name="table"),
    path("table/edit/", table.move, name="table_move"),
    path("table/news/", table.catch_up, name="table_news"),
    path("people/", people.people, name="people"),
    path("people/leave/", people.leave, name="leave_campaign"),
    path("people/<int:seat_id>/role/", people.change_role, name="change_role"),
    path("people/<int:seat_id>/remove/", people.remove, name="remove_seat"),
    path("people/<int:seat_id>/another-try/", people.another_try, name="another_try"),
    path("invitations/", people.invite, name="invite"),
    path("invitations/<int:invitation_id>/qr.svg", people.qr_code, name="qr_code"),
    path("invitations/<int:invitation_id>/revoke/", people.revoke, name="revoke"),
    path("rules/", rules.rules, name="rules"),
    path("rules/preview/", rules.preview, name="preview_rules"),
    path("rules/apply/", rules.apply, name="apply_rules"),
    path("rules/copy/<int:source_id>/", rules.copy, name="copy_rules"),
    path("rules/draft/<slug:step>/", rules_editor.editor, name="rules_editor"),
    path("rules/draft/<slug:step>/edit/", rules_editor.edit, name="edit_rules"),
    path("rules/draft/<slug:step>/news/", rules_editor.catch_up, name="rules_news"),
]

urlpatterns = [
    path("characters/", include("campaigns.characters.urls")),
    path("campaigns/<int:campaign_id>/", include(of_campaign)),
    path("campaigns/new/", campaign.new_campaign, name="new_campaign"),
    path("", home.home, name="home"),
    path("news/", home.news, name="home_news"),
    path("join/<slug:token>/", people.invitation, name="invitation"),
    path("import/", files.import_file, name="import"),
    path("account/export.zip", account.export_account, name="export_account"),
    path("account/delete/", account.delete_account, name="delete_account"),
    path("looks.css", looks.stylesheet, name="looks"),
    path("", include("campaigns.players.urls")),
]
